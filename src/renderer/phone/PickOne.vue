<!-- One of a few, by a tap. -->
<script setup lang="ts" generic="T">
defineProps<{ label: string; choices: [value: T, name: string][] }>()
const picked = defineModel<T>({ required: true })
</script>

<template>
  <div class="row" role="group" :aria-label="label">
    <button
      v-for="[value, name] in choices"
      :key="name"
      type="button"
      class="button"
      :aria-pressed="picked === value"
      @click="picked = value"
    >
      {{ name }}
    </button>
  </div>
</template>
