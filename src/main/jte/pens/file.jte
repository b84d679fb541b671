@param dev.docket.report.html.Html orders
@param dev.docket.report.RunFacts run
@param dev.docket.report.html.PageAssets assets
@param dev.docket.report.Words words
!{String title = dev.docket.report.html.Shortened.text(run.summary().title());}
<!DOCTYPE html>
<html lang="${words.language().tag()}">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="${assets.policy()}">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${words.say("work-orders")} · ${title}</title>
  <link rel="icon" href="data:,">
  <style>$unsafe{assets.style()}</style>
</head>
<body class="orders-alone" data-narrowed="${words.say("narrowed", "%1")}" data-searched="${words.say("searched", "%1")}" data-elsewhere="${words.say("elsewhere", "%1")}" data-looser="${words.say("looser", "%1")}">
<header class="top">
  <div>
    <h1><a href="report.html">${title}</a></h1>
    <p class="quiet">${run.stamp()}</p>
  </div>
</header>
<main>${orders}</main>
<script>$unsafe{assets.script()}</script>
</body>
</html>
