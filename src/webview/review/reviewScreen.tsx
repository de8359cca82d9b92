import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { wholeSeconds } from '../../engine/core/clock';
import { COVERED } from '../../engine/core/face';
import type { Moment, Replay } from '../../engine/protocol/review';
import { ReplayBoard, type Timeline } from '../../engine/protocol/timeline';
import { setData } from '../board/cell';
import { Header } from '../board/header';
import { cursorAfter } from '../board/keyboard';
import { NO_LIGHTS, combine, lightsOf } from '../board/lights';
import { restChance } from '../board/odds';
import { Stage } from '../ui/stage';
import { BoardView } from '../board/view';
import { IconButton, NoticeLine, ProgressLine, TextButton } from '../ui/controls';
import { useKeys } from '../input/dispatcher';
import { focusHome } from '../input/focus';
import { ExplanationText } from '../explain/proofText';
import { useStore } from '../store';
import { BackButton, Navigation } from '../ui/toolbar';
import { ask } from '../input/vscodeApi';
import { restOddsText } from '../board/cellWords';
import { boardName, dateAndTime, mineCount } from '../ui/format';
import { jumpFrom, markedMoments } from './marks';
import { explainMoment, needsAnalysis } from './moments';
import { MouseTrail } from './mouseTrail';
import { usePlayback } from './playback';
import { Summary, partIn, type Topic } from './summary';
import { Transport } from './transport';

interface Props {
  readonly replay: Replay;
}

export function ReviewScreen({ replay }: Props): JSX.Element {
  useLayoutEffect(focusHome, []);
  return (
    <main class="review">
      {replay.timeline.moves.length > 0 ? <GameReview replay={replay} /> : <BoardPreview replay={replay} />}
    </main>
  );
}

function GameReview({ replay }: Props): JSX.Element {
  const { review, position } = useStore('review', 'position');
  const { timeline, path, start, time } = replay;
  const [board] = useState(() => new ReplayBoard(timeline));
  const view = useView(timeline, board.faceAt);
  const playback = usePlayback(timeline, replay.opensAt);
  const { at, movesMade, isPlaying } = playback;
  const changed = useMemo(() => board.seek(movesMade), [movesMade]);
  useLayoutEffect(() => view.redraw(changed), [changed]);

  const [topic, setTopic] = useState<Topic>('time');
  const part = partIn(topic);
  const moments = useMemo(() => markedMoments(review?.moments ?? [], time.moments, part), [part, review]);
  // Back from playing on, the moment is explained again. A covered opening must light nothing.
  const [picked, pick] = useState(() => moments.findLast(({ move }) => move > 0 && move === replay.opensAt));
  const moment = picked?.move === movesMade && !isPlaying ? picked : undefined;
  useLayoutEffect(() => {
    if (moment && needsAnalysis(moment)) ask('analyse', moment.move);
  }, [moment]);
  useLayoutEffect(() => picked && playback.stopBefore(picked.move), []);
  const analysis =
    moment && needsAnalysis(moment) && position?.movesMade === movesMade ? position : undefined;
  const explanation = useMemo(
    () => moment && explainMoment(board, timeline, moment, analysis?.hint),
    [moment, analysis],
  );
  const choose = (chosen: Moment | undefined): void => {
    pick(chosen);
    if (chosen) playback.stopBefore(chosen.move);
    else playback.stepTo(Infinity);
  };
  /** For the column's buttons. They vanish when the column changes, so the keyboard goes to the timeline. */
  const show = (chosen: Moment | undefined, among = topic): void => {
    setTopic(among);
    choose(chosen);
    focusHome();
  };

  const [proofLights, setProofLights] = useState(NO_LIGHTS);
  const played = moment?.cell ?? (path ? undefined : timeline.moves[movesMade - 1]?.cell);
  // The odds would bury a proof under ticks and figures.
  const odds = explanation?.slides?.length ? undefined : analysis?.odds;
  const rest = odds?.complete ? restChance(board.grid, board.faceAt, odds.chances) : undefined;
  useLayoutEffect(() => {
    const marker = start !== undefined && board.faceAt(start) === COVERED ? [start] : [];
    const move = played === undefined ? [] : [played];
    const lit = part && !moment ? moments.map(({ cell }) => cell) : move;
    setData(view.element, 'part', part);
    view.decorate(combine(lightsOf('start', marker), lightsOf('played', lit), proofLights), odds?.chances);
  }, [movesMade, played, proofLights, odds, moments, moment]);
  useLayoutEffect(() => {
    if (played !== undefined) view.scrollTo(played);
  }, [played]);

  const from = playOnFrom(timeline, movesMade);
  const next = moment && jumpFrom(moments, moment, 1);
  // Memoised, so that the frames of a replay don't draw the summary again.
  const summary = useMemo(
    () => <Summary replay={replay} review={review} topic={topic} onTopic={setTopic} onChoose={show} />,
    [review, topic],
  );
  return (
    <Stage
      view={view}
      grid={timeline.size}
      {...useToolbar(replay)}
      header={
        <Header
          counter={board.counter}
          seconds={wholeSeconds(at)}
          status={board.status}
          label={t('Play or pause the replay')}
          onFace={playback.toggle}
        />
      }
      overlay={path && !moment && <MouseTrail path={path} at={at} view={view} />}
      footer={
        <Transport replay={replay} playback={playback} moments={moments} chosen={moment} onChoose={choose} />
      }
    >
      <ProgressLine />
      <NoticeLine />
      {moment && (
        <p class="line">
          <IconButton icon="back" label={t('Back to the summary')} onClick={() => show(undefined)} />
          <span class="quiet" data-testid="moment-count">
            {t('Moment {0} of {1}', moments.indexOf(moment) + 1, moments.length)}
          </span>
        </p>
      )}
      {explanation ? (
        <ExplanationText
          explanation={explanation}
          testId="explanation"
          board={view}
          onLights={setProofLights}
        />
      ) : (
        summary
      )}
      {rest !== undefined && <p class="quiet">{restOddsText(rest)}</p>}
      <p class="line">
        {next && <TextButton label={t('Next moment')} does={() => show(next)} />}
        {!moment && timeline.result === 'won' && (
          <TextButton label={t('Race this game')} does="race" primary={movesMade === 0} />
        )}
        {from !== undefined && (
          <TextButton
            label={from === movesMade ? t('Play on from here') : t('Play on from before the loss')}
            does={() => ask('playOn', from)}
          />
        )}
        {!moment && <TextButton label={t('Play this board')} does="retry" />}
      </p>
    </Stage>
  );
}

/** A board file has no moves to watch. Its mines stay hidden, so that it can still be played. */
function BoardPreview({ replay }: Props): JSX.Element {
  const { timeline, start } = replay;
  const { width, height, mines } = timeline.size;
  const view = useView(timeline, () => COVERED);
  useLayoutEffect(() => {
    if (start === undefined) return;
    view.decorate(lightsOf('start', [start]), undefined);
    view.scrollTo(start);
  }, []);
  return (
    <Stage view={view} grid={timeline.size} {...useToolbar(replay)}>
      <NoticeLine />
      <p data-testid="board-facts">
        {t('A board of {0}×{1} with {2}.', width, height, mineCount(mines))}{' '}
        {start !== undefined && t('Start at the marked cell.')}
      </p>
      <p class="line">
        <TextButton label={t('Play this board')} data-home does="retry" primary />
        <TextButton label={t('Copy board code')} does="copyBoardCode" />
      </p>
    </Stage>
  );
}

/** A board that takes no moves, but whose cells can be read with the arrow keys. */
function useView({ size }: Timeline, faceAt: BoardView['faceAt']): BoardView {
  const [view] = useState(() => {
    const created = new BoardView();
    created.show(size, faceAt);
    return created;
  });
  useKeys(({ key, target }) => {
    const isOnBoard = target instanceof Node && view.element.contains(target);
    const cursor = isOnBoard && key !== '[' && key !== ']' ? cursorAfter(view, key) : undefined;
    if (cursor !== undefined) view.moveCursor(cursor, 'keys');
    return cursor !== undefined;
  });
  return view;
}

/** A file has a tab of its own, so it gets no way back and no menu. */
function useToolbar(replay: Replay): { toolbar: JSX.Element[]; tools?: JSX.Element } {
  return useMemo(() => {
    const { timeline, player, endedAt, format } = replay;
    const facts = [player, boardName(timeline.size), endedAt !== undefined && dateAndTime(endedAt), format];
    const title = facts.filter(Boolean).join(' · ');
    const heading = <h1 title={title}>{title}</h1>;
    return format === undefined
      ? { toolbar: [<BackButton />, heading], tools: <Navigation /> }
      : { toolbar: [heading] };
  }, []);
}

/** The move to play on from. At the end of a game, that is the move before a loss, and none after a win. */
function playOnFrom({ result, endsAfter }: Timeline, movesMade: number): number | undefined {
  if (movesMade < endsAfter || (result !== 'won' && result !== 'lost')) return movesMade;
  return result === 'lost' ? endsAfter - 1 : undefined;
}
