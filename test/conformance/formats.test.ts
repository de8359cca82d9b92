import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readBoardCode, writeBoardCode } from '../../src/engine/formats/boardCode';
import { readGameFile } from '../../src/engine/formats/gameFile';
import { writeGameFile } from '../../src/engine/formats/minesweeperFile';
import { sizeOf } from '../../src/engine/rules/layout';
import { threeBV } from '../../src/engine/records/metrics';
import { checkRecording } from '../../src/engine/rules/recording';
import { GameError } from '../../src/engine/shared/error';

interface Sample {
  file: string;
  format: string;
  width: number;
  height: number;
  mines: number;
  minesAt: number[];
  threeBV: number;
  seconds: number | null;
  result: string | null;
}

const PLAYERS: Record<string, string | undefined> = {
  'beginner-1.avf': 'Wang Jianing G15208',
  'beginner-1.rawvf': 'Flop893',
  'beginner-marks-1.avf': '中文_English',
  'beginner-preflags-1.rmv': 'Thomas Kolar',
  'custom-1.avf': '王嘉宁',
  'custom-1.evf': 'Pu Tian Yi(Hu Bei)',
  'expert-1.avf': 'Wang Jianing G01825',
  'expert-1.evf': 'Szymon_M',
  'expert-1.mvf': 'Zhang Shen Jia(China)',
  'expert-1.rmv': '王嘉宁',
  // A known miss: this is Murański in Windows-1250, whose bytes are valid GBK too.
  'expert-2.mvf': 'Kamil Mura駍ki',
  'expert-lost-1.avf': 'Flop',
  'intermediate-lost-1.rawvf': '双击设置姓名',
};

const folder = join(process.env.REFERENCE_FOLDER ?? '../shared', 'formats');
const samples: Sample[] = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));

describe('the community’s files', () => {
  it('has expected values for every sample', () => {
    assert.deepEqual(samples.map(({ file }) => file).sort(), readdirSync(join(folder, 'samples')).sort());
  });

  for (const sample of samples) {
    describe(sample.file, () => {
      const bytes = readFileSync(join(folder, 'samples', sample.file));
      const read = () => readGameFile(bytes, sample.file);

      it('plays to its size, mines, 3BV, time, result and player', () => {
        const { format, layout, seconds, result, player } = read();
        assert.equal(format, sample.format.toUpperCase());
        assert.deepEqual(sizeOf(layout), { width: sample.width, height: sample.height, mines: sample.mines });
        assert.deepEqual(layout.minesAt, sample.minesAt);
        assert.equal(threeBV(layout), sample.threeBV);
        assert.equal(seconds ?? null, sample.seconds);
        assert.equal(result ?? null, sample.result);
        assert.equal(player, PLAYERS[sample.file]);
      });

      it('reads the same under any other name', () => {
        const file = read();
        for (const ending of new Set(['txt', 'minesweeper', ...samples.map(({ format }) => format)]))
          assert.deepEqual(readGameFile(bytes, `game.${ending}`), file);
      });

      it('can be shared as a code, and saved in our format', () => {
        const { layout, start, recording, result, player } = read();
        assert.deepEqual(readBoardCode(writeBoardCode(layout, start)).layout, layout);
        if (!recording) return;
        checkRecording(recording);
        const saved = readGameFile(writeGameFile({ ...recording, player }), 'game.minesweeper');
        assert.deepEqual([saved.recording, saved.result, saved.player], [recording, result, player]);
      });

      it('is refused, or is unfinished, when cut in half', () => {
        let outcome: unknown;
        try {
          outcome = readGameFile(bytes.subarray(0, bytes.length >> 1), sample.file).result;
        } catch (error) {
          outcome = error instanceof GameError ? error.message : error;
        }
        assert.match(String(outcome), /^unfinished$|cut short/);
      });
    });
  }
});
