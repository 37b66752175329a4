<script setup lang="ts">
import type { Listed } from '../../../../shared/world'
import { mergeCommand } from '../filing/namesakes'
import { titleOf } from '../wording'
import OtherPageDialog from './OtherPageDialog.vue'

const props = defineProps<{ from: Listed }>()
const isCharacter = ({ is, character }: Listed): boolean => is === 'character' || Boolean(character)
const fits = (each: Listed): boolean => !(isCharacter(each) && isCharacter(props.from))
const outcome = (into: Listed): string =>
  into.secret === props.from.secret
    ? 'The two become one, with the facts of both. The other name stays as an alias.'
    : 'The two become one, under the name of the page that the table knows. The table gets nothing of the other until you show it.'
</script>

<template>
  <OtherPageDialog
    :title="`Merge “${titleOf(from)}” into…`"
    :from="from"
    verb="Merge"
    :fits="fits"
    why-not="Two characters cannot be merged."
    :outcome="outcome"
    :command="(into) => mergeCommand(from, into)"
  />
</template>
