<script setup lang="ts">
import type { Listed, FactView } from '../../../../shared/world'
import { about } from '../filing/commands'
import OtherPageDialog from './OtherPageDialog.vue'

const props = defineProps<{ from: Listed; fact: FactView }>()
const fits = (each: Listed): boolean => !(each.secret && props.fact.played)
const outcome = (to: Listed): string =>
  to.secret
    ? 'The table does not know that page, so it will no longer see this fact.'
    : 'It keeps its credit, and its entry in the log will name that page.'
</script>

<template>
  <OtherPageDialog
    title="Move this fact to…"
    :from="from"
    verb="Move"
    :fits="fits"
    why-not="A fact from play can move only to another page that the table knows."
    :outcome="outcome"
    :command="(to) => ({ type: 'editFact', fact: fact.entry, ...about(to) })"
  >
    <p class="written few-lines">{{ fact.words || 'A picture' }}</p>
  </OtherPageDialog>
</template>
