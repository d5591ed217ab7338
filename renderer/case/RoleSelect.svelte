<script lang="ts">
  import type { Role } from '../../src/corpus/document.ts';
  import { ROLES } from './setup.ts';

  interface Props {
    /** None where the texts have several. */
    role?: Role;
    label?: string;
    onchange: (role: Role) => void;
  }
  const { role, label, onchange }: Props = $props();
</script>

<select
  aria-label={label}
  value={role ?? ''}
  onchange={({ currentTarget }) => onchange(currentTarget.value as Role)}
>
  {#if !role}<option value="" disabled>Several</option>{/if}
  {#each Object.entries(ROLES) as [id, name] (id)}<option value={id}>{name}</option>{/each}
</select>
