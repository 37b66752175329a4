<script setup lang="ts">
import { computed, ref } from 'vue'
import type { WorldElement } from '../../shared/log'
import { invite } from '../procedures/invite/flow'
import { propose } from '../procedures/proposal/flow'
import { useDialogs } from '../stores/dialogs'
import { useTable } from '../stores/table'
import { begin } from '../threads/flow'
import EntryCard from './EntryCard.vue'

defineProps<{ element: WorldElement }>()
const table = useTable()
const unfolded = ref(false)
const barred = computed(() => table.options.start.propose?.setAside === 0)
</script>

<template>
  <article class="element">
    <p v-if="element.wording" class="written">{{ element.wording }}</p>
    <p v-else class="soft">Not written down yet.</p>
    <div class="row soft">
      <span v-if="element.retired" class="house">Retired</span>
      <template v-else>
        <button
          type="button"
          class="button small quiet"
          title="Start a Proposal that adds to it"
          :disabled="barred"
          @click="begin('propose', 'Proposal', () => propose(element))"
        >
          Elaborate
        </button>
        <button
          type="button"
          class="button small quiet"
          title="Start a Proposal that replaces its wording"
          :disabled="barred"
          @click="begin('propose', 'Proposal', () => propose(element, true))"
        >
          Change
        </button>
        <button
          type="button"
          class="button small quiet"
          title="Start an Invite about it"
          :disabled="barred"
          @click="begin('invite', 'Invite', () => invite(element))"
        >
          Ask
        </button>
      </template>
      <button
        type="button"
        class="button small quiet"
        title="Reword, refile or retire it, at no cost"
        @click="useDialogs().show({ name: 'element', element })"
      >
        Edit
      </button>
      <button
        type="button"
        class="button small quiet"
        :aria-expanded="unfolded"
        @click="unfolded = !unfolded"
      >
        History ({{ element.history.length }})
      </button>
    </div>
    <div v-if="unfolded" class="history">
      <EntryCard v-for="entry in element.history" :key="entry.id" :entry="entry" />
    </div>
  </article>
</template>

<style scoped>
.element {
  margin-bottom: 0.45rem;
  padding: 0.55rem 0.7rem 0.25rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--felt);
}

.row {
  gap: 0;
  margin: 0.2rem -0.45rem 0;
}

.house {
  margin-inline: 0.45rem;
}

.history {
  margin-top: 0.3rem;
}
</style>
