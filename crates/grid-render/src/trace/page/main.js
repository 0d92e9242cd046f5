// Starts the page.
/* global about, drawLegend, drawReport, setUpStory, setUpViewport, setUpPlayer, pauseAt */
/* global setUpKeys, fitBoard, startStandalone, startEmbedded */

drawLegend();
if (about.report) drawReport(about.report, pauseAt);
setUpStory();
setUpViewport();
setUpPlayer();
setUpKeys();
if (frameElement) startEmbedded(/** @type {HTMLElement} */ (frameElement));
else startStandalone();
fitBoard();
