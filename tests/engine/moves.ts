// Commands in short, for the party in tests/support/table.ts.
const command =
  (type, ...names) =>
  (...values) => ({
    type,
    ...Object.fromEntries(names.map((name, at) => [name, values[at]])),
    ...values[names.length],
  })

export const START = { type: 'startSession' }
export const END = { type: 'endSession' }
export const CALL = { type: 'call' }
export const ACCEPT = { type: 'accept' }
export const CANCEL = { type: 'cancel' }
export const CHALLENGE = { type: 'challenge', leader: 'wren', members: ['odo', 'pike'] }

export const rules = command('setRules')
export const presence = command('setPresence', 'player', 'present')
export const adjust = command('adjustPool', 'player', 'delta')
export const propose = command('propose', 'player')
export const withhold = command('withhold', 'player')
export const invite = command('invite', 'player')
export const answer = command('answer', 'player')
export const suggest = command('suggest', 'accepted')
export const deus = command('deus', 'player', 'dice')
export const roll = command('roll', 'character', 'dice')
export const setUp = command('setUp', 'character', 'beneficiary', 'dice')
export const changeRoll = command('changeRoll')
export const changeChallenge = command('changeChallenge')
export const faces = command('faces', 'd8', 'd6')
export const correct = command('correct', 'sides', 'index', 'face')
export const clearFace = command('clearFace', 'sides', 'index')
export const moveThrow = command('moveThrow', 'from', 'to')
export const overrule = command('overrule')
export const accept = command('accept')
export const editPlayer = command('editPlayer', 'player')
export const editCharacter = command('editCharacter', 'character')

export const stock = (dice) => adjust(undefined, dice)
export const assist = (character, target, more) => ({
  type: 'assist',
  character,
  target,
  skill: 'Lore',
  ...more,
})
