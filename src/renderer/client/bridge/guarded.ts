import { causeOf, refuse, type Result } from '../../../shared/result'

/** Keeps the bridge's promise that nothing rejects. */
export async function guarded<T>(call: () => Promise<Result<T>>): Promise<Result<T>> {
  try {
    return await call()
  } catch (error) {
    return refuse('unexpected', `That did not go through: ${causeOf(error)}`)
  }
}
