// This runs before every test file. Other modules run only once, where files share a process.
import { afterAll } from 'vitest'
import { removeScratch } from './scratch'

afterAll(removeScratch)
