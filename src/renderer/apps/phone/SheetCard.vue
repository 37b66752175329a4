<!-- A character's ratings, marks and held dice. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { CharacterView } from '../../../shared/view'
import { counted } from '../../../shared/words'
import { setUpLine } from '../../features/procedures/roll/wording'
import { useTable } from '../../client/stores/table'

const props = defineProps<{ sheet: CharacterView }>()
const { game } = useTable()
const held = computed(() => game.setUps.filter(({ beneficiary }) => beneficiary === props.sheet.id))
</script>

<template>
  <section class="stack card">
    <h2>{{ sheet.label }}</h2>
    <ul v-if="sheet.conditions.length > 0" class="row" aria-label="Conditions">
      <li v-for="text in sheet.conditions" :key="text" class="chip marks" dir="auto">{{ text }}</li>
    </ul>
    <p v-if="sheet.attributes.length > 0">
      {{ sheet.attributes.map(({ name, rating }) => `${name} ${rating}`).join(' · ') }}
    </p>
    <ul v-if="sheet.skills.length > 0" class="row" aria-label="Skills">
      <li v-for="{ name, marks } in sheet.skills" :key="name" class="chip" :class="{ marks }">
        {{ name }}{{ marks ? `: ${counted(marks, 'mark')}` : '' }}
      </li>
    </ul>
    <p v-for="setUp in held" :key="setUp.id">Holds {{ setUpLine(setUp) }}</p>
    <p v-if="sheet.skills.length + held.length === 0" class="soft">No marks, and no held dice.</p>
  </section>
</template>

<style scoped>
.chip {
  font-size: 0.9rem;
}

.marks {
  border-color: var(--brass);
  color: var(--brass);
  font-weight: 600;
}
</style>
