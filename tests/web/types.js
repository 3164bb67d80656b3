// Saves what tsc needs from the built program, which is the API's types and the generated messages.

import { mkdirSync, writeFileSync } from 'node:fs';
import openapiTS, { astToString } from 'openapi-typescript';
import { Server } from './server.js';

const server = await new Server().start();
const openapi = JSON.parse(await server.file('api/v1/openapi.json'));
const messages = await server.file('js/messages.js');
await server.stop();

// A field with a default may be left out of a request.
const types = await openapiTS(openapi, { defaultNonNullable: false });
mkdirSync('target/pages/js', { recursive: true });
writeFileSync('target/api.d.ts', astToString(types));
writeFileSync('target/pages/js/messages.js', messages);
