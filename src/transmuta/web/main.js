import { acceptDroppedRecords } from "./shell/dropped.js";
import { drawHeader } from "./shell/header.js";
import { startRouter } from "./shell/router.js";
import { loadWords, onLanguage } from "./shell/words.js";

await loadWords("shell", "term");
drawHeader();
onLanguage(drawHeader);
addEventListener("hashchange", drawHeader);
acceptDroppedRecords();
startRouter();
