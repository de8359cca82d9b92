import assert from 'node:assert/strict';
import { goalText, raceReadout, remarksOn, verdictText } from '../../src/webview/game/raceWords';

/** A player who went at an even pace, and solved `share` of the board. */
const result = (duration: number, share = 1) => ({
  name: 'Ada',
  duration,
  pace: [share / 2, share],
  paused: false,
  helped: false,
  repeated: false,
});

describe('a race in words', () => {
  const ada = result(23_610);

  it('names the result to beat', () => {
    assert.equal(goalText(ada), 'Beat Ada: 23.61 s');
    assert.equal(goalText({ ...result(9000, 0.629), name: '' }), 'To beat: 62% cleared');
    assert.equal(remarksOn({ ...ada, paused: true, repeated: true }), 'paused · not a first try');
  });

  it('says who won, by a margin that agrees with the two times shown', () => {
    assert.equal(verdictText(ada, result(25_100)), 'Ada won by 1.49 s');
    assert.equal(verdictText(result(10_006), result(9994)), 'You won by 0.02 s');
    assert.equal(verdictText(ada, result(23_613)), 'The race is a tie');
  });

  it('lets any win beat a quicker loss, and compares two losses by how far they got', () => {
    assert.equal(verdictText(ada, result(1000, 0.9999)), 'Ada won by 1% of the board');
    assert.equal(verdictText(result(1000, 0.3), result(50_000, 0.5)), 'You won by 20% of the board');
  });

  it('says who is ahead', () => {
    const race = { rival: result(10_000), solved: 0.4 };
    assert.equal(raceReadout(race, 2000), 'You are ahead, 40% to 20%.');
    assert.equal(raceReadout(race, 4000), 'You are level, at 40%.');
    assert.equal(raceReadout(race, 60_000), 'Ada is ahead, 100% to 40%.');
  });
});
