import { playJob } from './parallel.ts';

process.stdout.write(JSON.stringify(playJob(JSON.parse(process.argv[2] as string))));
