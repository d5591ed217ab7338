<script lang="ts">
  import { ICONS, type IconName } from './icons.ts';

  const { name, size = 16 }: { name: IconName; size?: number } = $props();
</script>

<svg viewBox="0 0 16 16" width={size} height={size} aria-hidden="true">
  <path d={ICONS[name]} vector-effect="non-scaling-stroke" />
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.35;
    vertical-align: -0.2em;
  }
</style>
