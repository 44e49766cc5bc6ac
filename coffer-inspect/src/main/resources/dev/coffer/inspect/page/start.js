// Draws the page.

drawFindings();
drawTotals();
drawTreemap();
drawAdvice();
drawTimeline();
drawBudgets();
drawSlack();
drawHeaps();
drawLeaks();
drawLive();
startCharts();
