import { installAndBuild } from './steps.js';

installAndBuild();
