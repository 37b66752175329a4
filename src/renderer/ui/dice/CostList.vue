<script setup lang="ts">
defineProps<{ cost: string[]; lead?: string }>()
</script>

<template>
  <div v-if="cost.length > 0" class="row cost">
    <span v-if="lead" class="soft small">{{ lead }}</span>
    <span v-for="(phrase, at) in cost" :key="at" class="chip" :title="phrase">{{ phrase }}</span>
  </div>
</template>

<style scoped>
.cost {
  gap: 0.25rem;
}
</style>
