<script setup lang="ts">
import { computed } from 'vue'
import DialogFrame from '../common/DialogFrame.vue'
import KeyButton from '../../ui/keys/KeyButton.vue'
import { useFetched } from '../../client/stores/fetched'
import { useHost } from '../../client/stores/host'
import { useTable } from '../../client/stores/table'
import { deviceName, TROUBLES } from './flow'
import JoinCode from './JoinCode.vue'

const host = useHost()
const table = useTable()
const seats = computed(() => host.view?.seats)
const waiting = computed(() => seats.value?.devices.find(({ admitted }) => !admitted))
const isShown = computed(() => table.game.stage.exhibit?.kind === 'join')
// Fetched again when the address changes, as there is then a new one to offer.
const fetched = useFetched('seatsAddresses', () => ({}), { again: () => seats.value?.trouble })
const addresses = computed(() => fetched.value ?? [])
const others = computed(() =>
  addresses.value.filter((each) => !seats.value?.address.startsWith(`${each.host}:`)),
)
// With phones off and one likely address, there is nothing to choose: turning them on uses it.
const hasChoice = computed(() =>
  others.value.some(({ unlikely }, place) => seats.value || unlikely || place > 0),
)
</script>

<template>
  <DialogFrame title="Phones" :width="seats ? '50rem' : '36rem'">
    <template v-if="!seats">
      <p>
        Players scan a code and take part from their phones: their own ideas, votes and faces. It
        needs no internet, account or install, and you can still do everything for anyone.
      </p>
      <p class="soft">
        While phones are on, this computer listens on the local network. What passes between it and
        the phones is sealed, so others who listen there cannot read it.
      </p>
    </template>
    <div v-else class="on">
      <JoinCode :invitation="seats" />
      <div class="stack">
        <p v-if="seats.trouble" class="problem" role="status">{{ TROUBLES[seats.trouble] }}</p>
        <p v-if="seats.devices.length === 0" class="soft">
          Nobody has joined yet. Phones must be on the same Wi-Fi as this computer.
        </p>
        <ul v-else class="stack devices">
          <li v-for="device in seats.devices" :key="device.id" class="row">
            <span class="grow one-line written">{{ deviceName(device) }}</span>
            <span v-if="!device.sealed" class="problem small">not sealed</span>
            <span v-if="device.stalled" class="problem small">needs another browser</span>
            <span v-if="device.admitted" class="soft small">{{
              device.connected ? 'here' : device.stalled ? '' : 'out of touch'
            }}</span>
            <KeyButton
              v-else-if="device === waiting"
              shortcut="admit"
              class="small primary"
              @press="host.change('seatsAdmit', { id: device.id })"
              >Admit</KeyButton
            >
            <button
              v-else
              type="button"
              class="button small"
              @click="host.change('seatsAdmit', { id: device.id })"
            >
              Admit
            </button>
            <button
              type="button"
              class="button small quiet"
              :aria-label="`Remove ${deviceName(device)}`"
              @click="host.change('seatsRemove', { id: device.id })"
            >
              Remove
            </button>
          </li>
        </ul>
        <p v-if="seats.devices.some(({ sealed }) => !sealed)" class="soft small">
          A device that is not sealed gets nothing private, and others on the network can read it
          and copy its seat. To seal a phone, reload its page and join again.
        </p>
      </div>
    </div>
    <div v-if="hasChoice" class="row small">
      <span class="soft">{{ seats ? 'Use instead:' : 'Or on one network:' }}</span>
      <button
        v-for="{ host: address, label } in others"
        :key="address"
        type="button"
        class="button small"
        @click="host.change('seatsOpen', { host: address })"
      >
        {{ label }} {{ address }}
      </button>
    </div>
    <template #keys>
      <KeyButton
        v-if="!seats"
        shortcut="accept"
        class="primary"
        @press="host.change('seatsOpen', {})"
        >Turn phones on</KeyButton
      >
      <template v-else>
        <button
          v-if="host.view?.display.open"
          type="button"
          class="button"
          :aria-pressed="isShown"
          @click="host.change('exhibit', { kind: isShown ? 'play' : 'join' })"
        >
          Show the code on the display
        </button>
        <button type="button" class="button" @click="host.change('seatsClose', {})">
          Turn phones off
        </button>
      </template>
    </template>
  </DialogFrame>
</template>

<style scoped>
.on {
  display: flex;
  flex-wrap: wrap;
  gap: 1.2rem;
}

.on > .stack {
  flex: 1 1 16rem;
}

.devices {
  gap: 0.3rem;
}
</style>
