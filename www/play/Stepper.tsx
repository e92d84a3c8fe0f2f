// Runs an algorithm slowly enough to watch.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useClicker } from "../board/clicker";
import { Button, Select } from "../ui/controls";
import { t } from "../wording";

type Pace = "slow" | "brisk" | "fast";

const STEPS_PER_SECOND: Record<Pace, number> = { slow: 2, brisk: 15, fast: 400 };
/** On a large grid, a frame still leaves most of its time for drawing and for input. */
const SLICE_MS = 8;
const BATCH = 2000;

interface StepperProps {
  /** Takes some steps, and says whether there are more. */
  advance: (steps: number) => boolean;
  /** Shows the state that the steps have led to. */
  onShow: () => void;
  onRestart: () => void;
  finished: boolean;
}

export function Stepper(props: StepperProps): JSX.Element {
  const { finished } = props;
  const [wanted, setRunning] = useState(false);
  const [pace, setPace] = useState<Pace>("slow");
  const running = wanted && !finished;
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    if (!running) return setRunning(false);
    let [before, owed] = [performance.now(), 1];
    let request = requestAnimationFrame(function tick() {
      const now = performance.now();
      owed += (Math.min(100, Math.max(1, now - before)) / 1000) * STEPS_PER_SECOND[pace];
      before = now;
      request = requestAnimationFrame(tick);
      if (owed < 1) return;
      let more = true;
      while (more && owed >= 1 && performance.now() - now < SLICE_MS) {
        const steps = Math.min(BATCH, Math.floor(owed));
        more = latest.current.advance(steps);
        owed -= steps;
      }
      latest.current.onShow();
    });
    return () => cancelAnimationFrame(request);
  }, [running, pace]);

  function step(): void {
    setRunning(false);
    props.advance(1);
    props.onShow();
  }
  useClicker((direction) => direction > 0 && !finished && step());

  const names: Record<Pace, string> = {
    slow: t("stepper-pace-slow"),
    brisk: t("stepper-pace-brisk"),
    fast: t("stepper-pace-fast"),
  };
  return (
    <div class="row">
      <Button disabled={finished} onClick={() => setRunning(!running)}>
        {running ? t("stepper-stop") : t("stepper-run")}
      </Button>
      <Button disabled={finished} onClick={step}>
        {t("stepper-step")}
      </Button>
      <Button onClick={props.onRestart}>{t("stepper-restart")}</Button>
      <Select<Pace> label={t("stepper-pace")} options={names} value={pace} onChange={setPace} />
    </div>
  );
}

/** An algorithm that lives in the core and has to be freed, with the latest look at it. */
export function useWatched<Core extends { look(): unknown; free(): void }>(
  make: () => Core,
  inputs: unknown[],
) {
  const [round, setRound] = useState(0);
  const watched = useMemo(() => {
    const core = make();
    return { core, look: core.look() as ReturnType<Core["look"]> };
  }, [...inputs, round]);
  const [, redraw] = useState({});
  useEffect(() => () => watched.core.free(), [watched]);
  function onShow(): void {
    watched.look = watched.core.look() as ReturnType<Core["look"]>;
    redraw({});
  }
  return { ...watched, onShow, onRestart: (): void => setRound(round + 1) };
}
