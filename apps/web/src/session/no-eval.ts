import { config } from 'zod';

// The page's security policy forbids the code that zod would compile. It must be told before any schema is made.
config({ jitless: true });
