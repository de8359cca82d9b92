import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Replay } from '../../engine/shared/panelState';
import type { Moment } from '../../engine/shared/review';
import { frameAt } from '../../engine/shared/timeline';
import { useSpoken } from '../announcer';
import { Header } from '../board/header';
import { cursorAfter } from '../board/keyboard';
import { NO_LIGHTS, combine, hintLights, lightsOf, stepLights } from '../board/lights';
import { Stage } from '../board/stage';
import { BoardView } from '../board/view';
import { NoticeLine, ProgressLine } from '../controls';
import { useKeys } from '../dispatcher';
import { focusHome } from '../focus';
import { HintText } from '../proofText';
import { BackButton, Navigation } from '../screens/sheet';
import { useStore } from '../store';
import { ask } from '../vscodeApi';
import { place } from '../words/cells';
import { boardName, dateAndTime } from '../words/format';
import { MomentShape, momentText } from './moments';
import { MouseTrail } from './mouseTrail';
import { usePlayback } from './playback';
import { Transport } from './transport';
import { Verdict } from './verdict';

interface Props {
  readonly replay: Replay;
}

const NO_MOMENTS: readonly Moment[] = [];

export function ReviewScreen({ replay }: Props): JSX.Element {
  const { review, position, pointedStep } = useStore('review', 'position', 'pointedStep');
  const { timeline, path, format, player, endedAt } = replay;
  const [view] = useState(() => new BoardView());
  const [picked, pick] = useState<Moment>();
  const playback = usePlayback(timeline);
  const { at, movesMade, isPlaying } = playback;

  const frame = useMemo(() => frameAt(timeline, movesMade), [timeline, movesMade]);
  const board = { grid: timeline.size, faceAt: (cell: number) => frame.faces[cell] };
  const moment = picked?.move === movesMade && !isPlaying ? picked : undefined;
  const analysis = moment && position?.movesMade === movesMade ? position : undefined;
  const played = moment?.cell ?? (path ? undefined : timeline.moves[movesMade - 1]?.cell);

  useLayoutEffect(focusHome, []);
  useLayoutEffect(() => view.show(board.grid, board.faceAt), [frame]);
  useLayoutEffect(() => {
    const proof =
      analysis?.hint && (pointedStep ? stepLights(pointedStep) : hintLights(analysis.hint, 'answer'));
    view.decorate(
      combine(proof ?? NO_LIGHTS, lightsOf('played', played === undefined ? [] : [played])),
      analysis?.odds.chances,
    );
    if (played !== undefined) view.scrollTo(played);
  }, [analysis, played, pointedStep]);
  useKeys((event) => {
    const isOnBoard = event.target instanceof Node && view.element.contains(event.target);
    const cursor = isOnBoard && !'[]'.includes(event.key) ? cursorAfter(view, event.key) : undefined;
    if (cursor !== undefined) view.moveCursor(cursor, 'keys');
    return cursor !== undefined;
  });

  const choose = (chosen: Moment): void => {
    pick(chosen);
    playback.stopBefore(chosen.move);
    ask('analyse', chosen.move);
  };
  const momentLine = moment && t('{0}, at {1}.', momentText(moment), place(board.grid, moment.cell));
  useSpoken(momentLine);

  const title = [player, boardName(timeline.size), endedAt !== undefined && dateAndTime(endedAt), format]
    .filter(Boolean)
    .join(' · ');
  const header = (
    <Header
      counter={frame.counter}
      seconds={Math.floor(at / 1000)}
      status={frame.status}
      label={t('Play or pause the replay')}
      onFace={playback.toggle}
    />
  );
  const isFile = format !== undefined;
  return (
    <main class="review">
      <Stage
        view={view}
        grid={timeline.size}
        toolbar={
          <>
            {!isFile && <BackButton />}
            <h1>{title}</h1>
          </>
        }
        tools={!isFile && <Navigation />}
        header={header}
        overlay={path && <MouseTrail path={path} at={at} view={view} />}
        footer={
          <Transport
            timeline={timeline}
            playback={playback}
            moments={review?.moments ?? NO_MOMENTS}
            chosen={moment}
            onChoose={choose}
          />
        }
      >
        <ProgressLine />
        <NoticeLine />
        {moment && (
          <p>
            <MomentShape kind={moment.kind} /> <strong>{momentLine}</strong>
          </p>
        )}
        {analysis?.hint && <HintText hint={analysis.hint} stage="answer" board={board} />}
        {!moment && <Verdict replay={replay} review={review} />}
      </Stage>
    </main>
  );
}
