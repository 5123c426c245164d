// A process for tests to limit or kill. It saves a match for each message, and reports how that went.
import { pino } from 'pino';
import { openArchive } from '../../server/store/archive.ts';
import { playAndSave } from './play.ts';

const archive = openArchive({ ...JSON.parse(process.argv[2]), log: pino({ level: 'silent' }), release: '0.0.0' });
process.on('message', () =>
  playAndSave(archive).then(
    ({ replayId }) => process.send({ replayId }),
    (error) => process.send({ error: error.message }),
  ),
);
