/** A process that does one of its `jobs` for each message, and answers with the result. */
import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'

export interface Child<Jobs extends Record<string, (...all: never[]) => unknown>> {
  ask<Name extends keyof Jobs & string>(
    name: Name,
    ...all: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>>
  stop(): Promise<unknown>
}

export function childOf<Jobs extends Record<string, (...all: never[]) => unknown>>(
  child: ChildProcess,
): Child<Jobs> {
  const ended = once(child, 'exit')
  return {
    async ask(name, ...all) {
      child.send([name, ...all])
      const failed = ended.then(() => Promise.reject(new Error(`A process stopped in “${name}”.`)))
      return (await Promise.race([once(child, 'message'), failed]))[0]
    },
    stop: () => (child.disconnect(), ended),
  }
}
