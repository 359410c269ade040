import { Trans } from "@lingui/macro";
import { render } from "preact";
import { isTooOld, OLDEST_BROWSERS } from "../platform/browsers";
import { App } from "./App";
import "../styles/base.css";
import "../styles/board.css";
import "../styles/game.css";
import "../styles/header.css";
import "../styles/pages.css";
import "../styles/home.css";
import "../styles/table.css";
import "../styles/tally.css";
import "../styles/study.css";
import "../styles/learn.css";
import "../styles/analysis.css";
import "../styles/review.css";
import "../styles/editor.css";
import "../styles/club.css";
import "../styles/events.css";
import "../styles/paper.css";

render(
  <>
    {isTooOld() && (
      <p role="alert" class="problem">
        <Trans>
          This browser is too old to draw the boards properly. Toothless needs {OLDEST_BROWSERS}, or
          later.
        </Trans>
      </p>
    )}
    <App />
  </>,
  document.getElementById("app") ?? document.body,
);
