<!-- The title that the table gets in place of a scene's name. -->
<script setup lang="ts">
import type { SceneView } from '../../../shared/view'
import { leaveFields } from '../../ui/keys/focus'
import SavedField from '../common/SavedField.vue'
import { saveTitle, titleDraft } from '../tonight/scene/table-title'

defineProps<{ scene: SceneView }>()
</script>

<template>
  <label class="row small soft">
    Title for the table
    <SavedField
      class="grow"
      dir="auto"
      :draft="titleDraft(scene.id)"
      :saved="scene.title === scene.name ? '' : scene.title"
      :save="(title) => saveTitle(scene.id, title)"
      placeholder="The same"
      @keydown.esc.prevent="leaveFields"
    />
  </label>
</template>

<style scoped>
label {
  margin-top: 0.2rem;
}

.field {
  flex-basis: 8rem;
  max-width: 20rem;
  min-height: 1.625rem;
  padding: 0.1rem 0.4rem;
  border-color: var(--line);
  background: none;
  color: var(--ink);
}
</style>
