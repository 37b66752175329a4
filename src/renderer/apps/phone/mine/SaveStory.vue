<!-- Downloads all that the player knows as one web page. -->
<script setup lang="ts">
import { Download } from '@lucide/vue'
import { ref } from 'vue'
import type { StoryPart } from '../../../../shared/phones/mine'
import { ok, type Result } from '../../../../shared/result'
import { download } from '../../../client/download'
import { connection, request } from '../connection/connection'

const CUT_OFF = 'The phone lost touch, so your story was not saved. Try again.'

const isBusy = ref(false)
const problem = ref('')

async function fetchStory(): Promise<Result<{ name: string; file: Blob }>> {
  let html = ''
  for (let part = 0; ; part++) {
    const reply = await request('story', { part })
    if (!reply.ok) return reply
    const { name, text, more } = reply.value as StoryPart
    html += text
    if (!more) return ok({ name, file: new Blob([html], { type: 'text/html' }) })
  }
}

async function save(): Promise<void> {
  isBusy.value = true
  problem.value = ''
  const story = await fetchStory()
  isBusy.value = false
  if (story.ok) download(story.value.name, story.value.file)
  else problem.value = story.code === 'lost' ? CUT_OFF : story.message
}
</script>

<template>
  <section class="stack" aria-label="Your story">
    <h2 class="over">Your story</h2>
    <button
      type="button"
      class="button"
      :disabled="isBusy || connection.status === 'offline'"
      @click="save"
    >
      <Download :size="18" aria-hidden="true" /> {{ isBusy ? 'Making it…' : 'Save your story' }}
    </button>
    <p v-if="problem" class="problem small" role="alert">{{ problem }}</p>
    <p v-if="connection.status === 'offline'" class="soft small">
      It can be saved when the phone is in touch again.
    </p>
    <p v-else class="soft small">One web page, with all that you know and your notes.</p>
  </section>
</template>
