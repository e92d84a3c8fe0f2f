// Why the best answers to the king's tasks are the best.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { taskOf } from "../attempt/attempts";
import { workedOut } from "../attempt/worked";
import type { PuzzleOf, WhyProps } from "../core/kinds";
import { useJob } from "../core/useJob";
import { layer } from "../core/values";
import { useShowing } from "../play/showing";
import { Outcome } from "../ui/Outcome";
import { t } from "../wording";
import { PairTable } from "./KingWhy";
import type { Pointed } from "./pointing";

type Props = WhyProps<PuzzleOf<"king">>;

function useBest({ puzzle }: Props, goal: "play" | "substitute") {
  return useJob([puzzle], (ask) => workedOut(ask, taskOf({ puzzle, goal }), "chess"));
}

export function StarsWhy(props: Props): JSX.Element {
  const job = useBest(props, "play");
  useShowing(props.show, job.value?.report.scene);
  if (!job.value) return <Outcome job={job} />;
  const stars = props.puzzle.king.marks.length;
  const orders = props.puzzle.king.marks.reduce((count, _, index) => count * (index + 1), 1);
  return (
    <>
      <p>{t("king-stars-why", { stars, orders, moves: job.value.report.score?.moves ?? 0 })}</p>
      <pre>{job.value.text}</pre>
    </>
  );
}

export function PairsWhy(props: Props): JSX.Element {
  const best = useBest(props, "substitute").value?.report.scene;
  const [pointed, setPointed] = useState<Pointed>();
  const scene = useMemo(() => {
    const stretch = pointed ? [{ ...layer("stretch", []), squares: pointed.stretch }] : [];
    return best && { ...best, layers: [...best.layers, ...stretch] };
  }, [best, pointed]);
  useShowing(props.show, scene);
  return <PairTable king={props.puzzle.king} onPoint={setPointed} />;
}
