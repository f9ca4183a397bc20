import type { Records } from '../../records/records';
import { NO_SCORES, type Scores } from '../../records/scores';
import { type Tally, tallyOf } from '../../backups/tally';
import { MergedStore } from './merged-store';
import { NotYetSaved } from './persistence';

export class RecordStore extends MergedStore<Records> {
  changeScores(change: (scores: Scores) => Scores): Promise<boolean> {
    return this.change((records) => ({ ...records, scores: change(records.scores) }));
  }

  /** For a change that is reported to the user. Resolves, once it is written, to what it added. */
  async addScores(change: (scores: Scores) => Scores): Promise<Tally> {
    let added = tallyOf(NO_SCORES);
    const isWritten = await this.changeScores((before) => {
      const after = change(before);
      added = tallyOf(after, before);
      return after;
    });
    if (!isWritten) throw new NotYetSaved();
    return added;
  }
}
