// Loaded before Publius where tests run side by side, one on each core. More threads would only wait for each other.
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';

os.availableParallelism = () => 1;
syncBuiltinESMExports();
