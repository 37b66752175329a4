/** Who may talk to the web host. Any page in any browser on this computer can reach the port. */
import { randomBytes, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import type { Role } from '../../../shared/view'
import { isAddressedTo } from '../../platform/http/messages'

export const LOOPBACK = '127.0.0.1'

/** A window's role comes from the token that it shows, never from what it says of itself. */
export type Tokens = Record<Role, string>

export function newTokens(): Tokens {
  const token = (): string => randomBytes(24).toString('hex')
  return { gm: token(), display: token() }
}

export function roleOf(tokens: Tokens, shown: string): Role | null {
  const bytes = Buffer.from(shown)
  const matches = (role: Role): boolean =>
    bytes.length === tokens[role].length && timingSafeEqual(bytes, Buffer.from(tokens[role]))
  return (['gm', 'display'] as const).find(matches) ?? null
}

export function isOurs(request: IncomingMessage): boolean {
  return isAddressedTo([LOOPBACK, 'localhost'], request)
}
