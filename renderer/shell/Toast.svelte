<script lang="ts">
  import Notice from '../parts/Notice.svelte';
  import { toast } from './toast.svelte.ts';
</script>

<div aria-live="polite">
  {#if toast.current}
    {#key toast.current}
      <!-- As a popover it stands above an open dialog too. -->
      <div class="toast" popover="manual" {@attach (element) => element.showPopover()}>
        <Notice kind={toast.current.isFailure ? 'error' : 'info'}>
          {toast.current.message}
          {#snippet action()}<button class="quiet" onclick={toast.dismiss}>Dismiss</button>{/snippet}
        </Notice>
      </div>
    {/key}
  {/if}
</div>

<style>
  .toast {
    inset: auto 0 var(--space-5);
    max-width: 40rem;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    box-shadow: var(--shadow);
  }
</style>
