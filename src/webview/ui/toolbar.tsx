/** The bar at the top of every screen, and the ways between the screens. */
import { t } from '@vscode/l10n';
import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon, type IconName } from '../art/icon';
import { IconButton, type Tool } from './controls';
import { consume, useKeys } from '../input/dispatcher';
import { focusHome } from '../input/focus';
import { useStore } from '../store';
import { typedKey } from '../input/keyRouting';
import { BINDINGS } from '../input/keys';
import { ask, type PlainAction } from '../input/vscodeApi';

interface Props {
  readonly width: number;
  readonly start: ComponentChildren;
  /** The displays. They are centred on `centre` if the buttons leave room. */
  readonly middle?: { readonly content: ComponentChildren; readonly width: number; readonly centre: number };
  readonly end: ComponentChildren;
}

/** The pixels that the toolbar has for its buttons. What they can't hold is folded into the menu. */
export const ToolbarWidth = createContext(Infinity);

export function Toolbar({ width, start, middle, end }: Props): JSX.Element {
  return (
    <ToolbarWidth.Provider value={width - (middle?.width ?? 0)}>
      <div class="toolbar" role="group" aria-label={t('Toolbar')}>
        <div
          class="start"
          style={{ maxWidth: middle?.centre ? `max(${middle.centre - middle.width / 2 - 12}px, 250px)` : '' }}
        >
          {start}
        </div>
        {middle?.content}
        <div class="end">{end}</div>
      </div>
    </ToolbarWidth.Provider>
  );
}

/** Leads to where the player came from, as Escape does. */
export function BackButton(): JSX.Element {
  useKeys(({ key }) => {
    if (key === 'Escape') ask('back');
    return key === 'Escape';
  });
  return <IconButton icon="back" label={t('Back (Escape)')} onClick={() => ask('back')} />;
}

type Groups = readonly (readonly Tool[])[];

/** The menu that leads to the other screens. `folded` are the tools that have no room on the bar. */
export function Navigation({ folded = [] }: { readonly folded?: readonly Tool[] }): JSX.Element {
  const { settings } = useStore('settings');
  const leadsTo = (action: PlainAction, icon: IconName, label: string): Tool => ({
    icon,
    label,
    shortcut: BINDINGS.find(({ command }) => command === action)?.keys[0],
    onClick: () => ask(action),
  });
  const screens = [
    leadsTo('learn', 'learn', t('Learn')),
    leadsTo('review', 'play', t('Review last game')),
    leadsTo('showLeaderboard', 'leaderboard', t('Leaderboard')),
    leadsTo('showStatistics', 'statistics', t('Statistics')),
    { ...leadsTo('about', 'help', t('How to Play')), shortcut: '?' },
  ];
  const pressed = settings.appearance === 'classic';
  const options: Tool[] = [
    { icon: 'classic', label: t('Classic look'), pressed, onClick: () => ask('toggleClassicLook') },
    leadsTo('openSettings', 'settings', t('Settings')),
  ];
  const groups = [folded, screens, options].filter((items) => items.length > 0);
  const [isOpen, setOpen] = useState(false);
  const width = useContext(ToolbarWidth);
  const close = (): void => {
    focusHome();
    setOpen(false);
  };
  const toggle = (): void => (isOpen ? close() : setOpen(true));
  return (
    <div
      class="menu-holder"
      // Otherwise the stage would move the focus back to the board, which closes the menu.
      onClick={(event) => event.stopPropagation()}
      onFocusOut={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node | null) || setOpen(false)
      }
    >
      <IconButton icon="more" label={t('More')} aria-haspopup="menu" aria-expanded={isOpen} onClick={toggle}>
        {width >= 460 && t('More')}
      </IconButton>
      {isOpen && <Menu groups={groups} onClose={close} />}
    </div>
  );
}

function Menu({ groups, onClose }: { readonly groups: Groups; readonly onClose: () => void }): JSX.Element {
  const menu = useRef<HTMLDivElement>(null);
  const enabled = (): HTMLElement[] => [...(menu.current?.querySelectorAll<HTMLElement>(':enabled') ?? [])];
  useLayoutEffect(() => enabled()[0].focus(), []);
  const onKeyDown = (event: KeyboardEvent): void => {
    const items = enabled();
    const now = items.indexOf(event.target as HTMLElement);
    const next: Record<string, number | undefined> = {
      ArrowDown: (now + 1) % items.length,
      ArrowUp: now - 1,
      Home: 0,
      End: -1,
    };
    const index = next[event.key];
    if (index !== undefined) items.at(index)?.focus();
    if (event.key === 'Escape') onClose();
    else items.find((item) => item.ariaKeyShortcuts === typedKey(event))?.click();
    if (index !== undefined || event.key === 'Escape') consume(event);
    // Typed characters must not reach the screen behind the menu. VS Code's shortcuts still work.
    else if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
  };
  return (
    <>
      {/* A click beside the menu closes it, and must not open the cell that is there. */}
      <div class="menu-backdrop" onMouseDown={consume} onClick={onClose} onAuxClick={onClose} />
      <div class="menu" role="menu" aria-label={t('More')} ref={menu} onKeyDown={onKeyDown}>
        {groups.map((items, index) => (
          <div key={index} role="group">
            {items.map(({ icon, label, shortcut, pressed, disabled, onClick }) => (
              <button
                key={icon}
                role={pressed === undefined ? 'menuitem' : 'menuitemcheckbox'}
                aria-checked={pressed}
                aria-keyshortcuts={shortcut}
                disabled={disabled}
                tabIndex={-1}
                onClick={() => {
                  onClose();
                  onClick();
                }}
              >
                <Icon name={icon} />
                {label}
                {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
                {pressed !== undefined && <span class="switch" />}
              </button>
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
