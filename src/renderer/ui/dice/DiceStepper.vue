<!-- The number of a roll's d8s or Pressure dice, between the buttons that change it. -->
<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import type { Size } from '../../../shared/game'
import KeyButton from '../keys/KeyButton.vue'

const props = defineProps<{ size: Size; count: number; isFewest: boolean; isMost?: boolean }>()
const emit = defineEmits<{ fewer: []; more: [] }>()
const isD8 = props.size === 'd8'
</script>

<template>
  <span class="stepper">
    <KeyButton
      :shortcut="isD8 ? 'fewerDice' : 'lessPressure'"
      capless
      class="quiet small"
      :aria-label="isD8 ? 'One d8 fewer' : 'One Pressure die fewer'"
      :disabled="isFewest"
      @press="emit('fewer')"
      ><Minus :size="14"
    /></KeyButton>
    {{ count }} {{ isD8 ? 'd8' : 'Pressure' }}
    <KeyButton
      :shortcut="isD8 ? 'moreDice' : 'morePressure'"
      class="quiet small"
      :aria-label="isD8 ? 'One more d8' : 'One more Pressure die'"
      :disabled="isMost"
      @press="emit('more')"
      ><Plus :size="14"
    /></KeyButton>
  </span>
</template>
