import { z } from 'zod';

// Zod would try `new Function` as each schema is made, which the page's content security policy forbids.
z.config({ jitless: true });
