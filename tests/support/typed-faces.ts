import { readFileSync } from 'node:fs'

// The fixture gives each cause in loose words. This is how the message must name it.
const CAUSES = {
  'a d6 has no 7': /A d6 has no 7/,
  'a d8 has no 9': /A d8 has no 9/,
  'a d8 has no 0': /A d8 has no 0/,
  'three faces for two dice': /3 faces for 2 dice/,
  'that names dice, not faces': /names dice, not faces/,
  'not a face': /is not a face/,
  'no faces; nothing is rolled for the GM': /No faces.*rolls for nobody/,
}

const { cases } = JSON.parse(
  readFileSync(new URL('../fixtures/typed-faces.json', import.meta.url), 'utf8'),
)

export const TYPED_FACES = cases.map((each) => ({ ...each, message: CAUSES[each.refuse] }))
