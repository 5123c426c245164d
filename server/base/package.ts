import { createRequire } from 'node:module';
import { dirname } from 'node:path';

// Resolving the package by its own name works for the sources and for the bundle in dist/server alike.
const require = createRequire(import.meta.url);

export const PACKAGE_ROOT: string = dirname(require.resolve('wingmates/package.json'));
export const VERSION: string = require('wingmates/package.json').version;
