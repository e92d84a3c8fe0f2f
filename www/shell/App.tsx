// The whole page: the header, the screen under it, and what floats above both.

import { mdiCogOutline } from "@mdi/js";
import type { Kind } from "boardwalk-core";
import { Fragment, type JSX } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { challengeTitle } from "../challenge/titles";
import { entryOf, kindOf, kinds } from "../core/kinds";
import { leaveForBack } from "../state/address";
import { useTheme } from "../state/settings";
import { getState, setState, useStore } from "../state/store";
import { Button, IconButton } from "../ui/controls";
import { goesTo, useKeys } from "../ui/keys";
import { lazy } from "../ui/overlays";
import { catalogue, t } from "../wording";
import { Messages } from "./Messages";

const Dialogs = lazy(() => import("./Dialogs").then((module) => module.Dialogs));
const Try = lazy(() => import("../attempt/Try").then((module) => module.Try));
const Pupil = lazy(() => import("../pupil/Pupil").then((module) => module.Pupil));
const Arrival = lazy(() => import("../pupil/Arrival").then((module) => module.Arrival));
const Games = lazy(() => import("../challenge/Games").then((module) => module.Games));
const Challenge = lazy(() => import("../challenge/Challenge").then((module) => module.Challenge));
const Teach = lazy(() => import("../teach/Teach").then((module) => module.Teach));

function Tabs({ current }: { current: Kind | undefined }): JSX.Element {
  const open = (tab: Kind): void => setState({ tab, screen: { name: "play" } });
  function onKeyDown(event: KeyboardEvent, index: number): void {
    const right = catalogue.direction === "rtl" ? -1 : 1;
    const to = { ArrowRight: index + right, ArrowLeft: index - right, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : kinds().at(to % kinds().length);
    // In projector mode the arrows belong to the clicker.
    if (!tab || (getState().projector && event.key.startsWith("Arrow"))) return;
    event.preventDefault();
    open(tab);
    document.getElementById(`tab-${tab}`)?.focus();
  }
  return (
    <div role="tablist" aria-label={t("puzzles")}>
      {kinds().map((kind, index) => (
        <button
          key={kind}
          id={`tab-${kind}`}
          type="button"
          role="tab"
          aria-selected={kind === current}
          tabIndex={kind === (current ?? kinds()[0]) ? 0 : -1}
          onClick={() => open(kind)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {entryOf(kind).words().name}
        </button>
      ))}
    </div>
  );
}

/** A teacher goes on with the assignment that is being written, and otherwise starts from the lessons. */
function showTeach(): void {
  const { title, tasks } = getState().draft.present.value;
  setState({ screen: { name: "teach", page: title || tasks.length > 0 ? "assign" : "lessons" } });
}

function Header(): JSX.Element {
  const screen = useStore((state) => state.screen);
  const tab = useStore((state) => state.tab);
  const projector = useStore((state) => state.projector);
  const pupil = screen.name === "pupil" || screen.name === "handIn";
  const challenge = screen.name === "challenge" && screen;
  const from = screen.name === "pupil" ? screen.from : undefined;
  function showGames(): void {
    if (challenge) leaveForBack();
    setState({ screen: { name: "games" } });
  }
  return (
    <header>
      <h1>{t("site-name")}</h1>
      {challenge && (
        <p class="assignment-title">
          {challengeTitle(kindOf(challenge.challenge.puzzle), challenge.round)}
        </p>
      )}
      {!pupil && !challenge && <Tabs current={screen.name === "play" ? tab : undefined} />}
      {screen.name === "pupil" && (
        <p class="assignment-title" dir="auto">
          {catalogue.translated(screen.assignment.title)}
        </p>
      )}
      <div class="header-actions">
        {from && (
          <Button
            onClick={() =>
              setState({
                handIn: undefined,
                screen:
                  from === "play" || from === "games"
                    ? { name: from }
                    : { name: "teach", page: from },
              })
            }
          >
            {t("pupil-leave")}
          </Button>
        )}
        {projector && (
          <Button onClick={() => setState({ projector: false })}>
            {t("settings-leave-projector")}
          </Button>
        )}
        {!pupil && !projector && (
          <button
            type="button"
            class="quiet"
            aria-current={screen.name === "games"}
            onClick={showGames}
          >
            {t("games-name")}
          </button>
        )}
        {!pupil && !challenge && !projector && (
          <button
            type="button"
            class="quiet"
            aria-current={screen.name === "teach"}
            onClick={showTeach}
          >
            {t("teach-name")}
          </button>
        )}
        {screen.name === "play" && !projector && (
          <Button look="quiet" onClick={() => setState({ dialog: "share" })}>
            {t("share-name")}
          </Button>
        )}
        <IconButton
          icon={mdiCogOutline}
          label={t("settings-name")}
          onClick={() => setState({ dialog: "settings" })}
        />
      </div>
    </header>
  );
}

function Screen(): JSX.Element {
  const screen = useStore((state) => state.screen);
  const tab = useStore((state) => state.tab);
  const { Tab } = entryOf(tab);
  const [broken, retry] = useErrorBoundary(console.error);
  useEffect(() => void (broken && retry()), [screen, tab]);
  if (broken)
    return (
      <p class="refusal" role="alert">
        {t("broken")}
      </p>
    );
  if (screen.name === "teach") return <Teach page={screen.page} paper={screen.paper} />;
  if (screen.name === "pupil") return <Pupil key={screen.code} assignment={screen.assignment} />;
  if (screen.name === "games") return <Games />;
  if (screen.name === "challenge") return <Challenge key={screen.code} {...screen} />;
  if (screen.name === "handIn") return <Arrival handIn={screen.handIn} code={screen.code} />;
  return (
    <div role="tabpanel" aria-labelledby={`tab-${tab}`} key={tab}>
      {screen.trying ? <Try kind={tab} /> : <Tab />}
    </div>
  );
}

export function App(): JSX.Element {
  const theme = useTheme();
  const projector = useStore((state) => state.projector);
  const dialog = useStore((state) => state.dialog);
  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { theme, projector });
  }, [theme, projector]);
  useKeys(
    (event) =>
      event.key === "Escape" &&
      projector &&
      !goesTo(event, "dialog") &&
      setState({ projector: false }),
  );
  // Views keep what they have worded, so another language starts them all afresh.
  const language = useStore(() => catalogue.code);
  return (
    <Fragment key={language}>
      <Header />
      <Messages />
      <main>
        <Screen />
      </main>
      {dialog && <Dialogs name={dialog} />}
    </Fragment>
  );
}
