import type { Payload, Reply, RequestName } from '../../../shared/requests'
import type { Result } from '../../../shared/result'

import type { Window } from '../workspace'

export type Handlers = {
  [Name in RequestName]: (
    payload: Payload<Name>,
    window: Window,
  ) => Result<Reply<Name>> | Promise<Result<Reply<Name>>>
}
