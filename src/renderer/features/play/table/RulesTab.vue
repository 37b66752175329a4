<script setup lang="ts">
import { computed } from 'vue'
import {
  PLAYS,
  PLAYS_NAMES,
  PRESSURE_RULE_TEXTS,
  PRESSURE_RULES,
  type Rules,
} from '../../../../shared/game'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'

interface Setting {
  name: keyof Rules
  title: string
  options: [Rules[keyof Rules], string][]
}

const SETTINGS: Setting[] = [
  {
    name: 'plays',
    title: 'The table plays with',
    options: PLAYS.map((each) => [each, PLAYS_NAMES[each]]),
  },
  {
    name: 'gmPlays',
    title: 'The GM (from the next deal)',
    options: [
      [true, 'is dealt a pool'],
      [false, 'holds no pool'],
    ],
  },
  {
    name: 'refill',
    title: 'An empty pool refills',
    options: [
      ['full', 'to the dealt size'],
      ['one', 'by one'],
    ],
  },
  {
    name: 'currency',
    title: 'The pools hold',
    options: [
      ['dice', 'dice'],
      ['tokens', 'tokens'],
    ],
  },
  {
    name: 'tokenValue',
    title: 'In a Deus Ex Machina, a token is worth',
    options: [1, 2, 3, 4, 5, 6].map((n) => [n, `${n}`]),
  },
  {
    name: 'pressure',
    title: 'Pressure',
    options: PRESSURE_RULES.map((rule) => [rule, PRESSURE_RULE_TEXTS[rule]]),
  },
]

const table = useTable()
const settings = computed(() =>
  SETTINGS.filter(({ name }) => {
    if (name === 'plays' || name === 'pressure') return name === 'plays' || table.plays.rolls
    return table.plays.pools && (name !== 'tokenValue' || table.game.rules.currency === 'tokens')
  }),
)
</script>

<template>
  <p class="soft">
    The rule texts let a table choose whether the GM has a pool, and between dice and tokens. The
    rest are <span class="house">House</span> rules: ours, and not their authors’. Each change is
    logged.
  </p>
  <div
    v-for="{ name, title, options } in settings"
    :key="name"
    class="labelled"
    role="group"
    :aria-label="title"
  >
    {{ title }}
    <div class="row options" :class="name">
      <button
        v-for="[value, label] in options"
        :key="label"
        type="button"
        class="button"
        :aria-pressed="table.game.rules[name] === value"
        @click="
          table.game.rules[name] === value || useHost().play({ type: 'setRules', [name]: value })
        "
      >
        {{ label }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.options {
  color: var(--ink);
  font-size: 0.875rem;
}

.pressure {
  flex-direction: column;
  align-items: start;
}
</style>
