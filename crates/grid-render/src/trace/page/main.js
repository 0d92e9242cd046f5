// Starts the page.
/* global about, drawLegend, drawReport, setUpStory, setUpViewport, setUpPlayer, pauseAt */
/* global fitBoard, startStandalone, startEmbedded */

drawLegend();
if (about.report) drawReport(about.report, pauseAt);
setUpStory();
setUpViewport();
setUpPlayer();
if (frameElement) startEmbedded(/** @type {HTMLElement} */ (frameElement));
else startStandalone();
fitBoard();
