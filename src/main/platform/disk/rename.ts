import fs from 'stubborn-fs'

/** Windows refuses a rename while another program has either file open. An antivirus soon lets go. */
const PATIENCE = { timeout: 800 }

export const rename = fs.retry.renameSync(PATIENCE)
export const renameSoon = fs.retry.rename(PATIENCE)
