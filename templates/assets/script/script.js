// What every page runs. Every page also works without it.

import { answerCalls } from "./call.js";
import { runClocks } from "./clocks.js";
import { forgetDraftsOnSignOut, keepDrafts } from "./drafts.js";
import { takeOverForms } from "./forms.js";
import { listenForKeys } from "./keys.js";
import { followEvent } from "./live.js";
import { markOwnRows } from "./own_rows.js";
import { pollWhileAsked } from "./poll.js";
import { showTray } from "./tray.js";

document.documentElement.classList.add("scripted");
takeOverForms();
listenForKeys();
showTray();
keepDrafts();
forgetDraftsOnSignOut();
markOwnRows();
followEvent();
pollWhileAsked();
runClocks();
answerCalls();
