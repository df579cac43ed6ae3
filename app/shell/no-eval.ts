import { config } from 'zod/v4/core';

// The page's policy forbids eval, which zod would try as soon as a schema is made.
config({ jitless: true });
