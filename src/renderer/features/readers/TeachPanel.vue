<!-- Making a pattern from a line that a reader printed, by marking the faces in it. -->
<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import { useMessages } from '../../client/stores/messages'

const props = defineProps<{ line: string }>()
const emit = defineEmits<{ taught: [pattern: string]; cancel: [] }>()

const pieces = props.line.trim().match(/\d+|[\p{L}\p{M}]+|[^\d\p{L}\p{M}]+/gu) ?? []
const isNumber = (piece: string): boolean => /^\d/.test(piece)
const isWord = (piece: string): boolean => /^\p{L}/u.test(piece)
/** A marked number is a face, and a marked word is a name that varies. */
const marked = reactive(new Set<number>())

const made = computed(() =>
  pieces
    .map((piece, at) => {
      if (isNumber(piece)) return marked.has(at) ? '{face}' : '{any}'
      return marked.has(at) ? '{any}' : piece
    })
    .join(''),
)
const pattern = ref(made.value)
watch(made, (now) => (pattern.value = now))

function teach(): void {
  if (pattern.value.includes('{face}')) emit('taught', pattern.value)
  else useMessages().refuse('Mark the number that is the face.')
}
</script>

<template>
  <form class="stack teach" aria-label="Teach this line" @submit.prevent="teach">
    <p>Mark each number that is a face, and any word that changes from line to line.</p>
    <div class="row pieces">
      <template v-for="(piece, at) in pieces" :key="at">
        <button
          v-if="isNumber(piece) || isWord(piece)"
          type="button"
          class="button small"
          :class="{ quiet: isWord(piece) && !marked.has(at) }"
          :aria-pressed="marked.has(at)"
          @click="marked.delete(at) || marked.add(at)"
        >
          {{ piece }}
        </button>
        <span v-else>{{ piece }}</span>
      </template>
    </div>
    <div class="row">
      <input v-model="pattern" class="field grow" aria-label="Pattern" maxlength="300" />
      <button class="button primary">Read lines like this</button>
      <button type="button" class="button" @click="emit('cancel')">Cancel</button>
    </div>
  </form>
</template>

<style scoped>
.teach {
  gap: 0.5rem;
  padding: 0.6rem 0.7rem;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
}

.pieces {
  gap: 0.15rem;
  font-family: monospace;
}
</style>
