package dev.citegate.extract.html;

import static dev.citegate.extract.Reading.html;
import static dev.citegate.extract.Reading.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Document;
import dev.citegate.document.Passage;
import dev.citegate.extract.Reading;
import dev.citegate.json.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HiddenTextTest {
  private static final String SEEN = "Acme makes pumps.";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<p hidden>X</p>",
        "<div hidden id=secret><p>X</p></div>",
        "<div hidden style='color:red'>X</div>",
        "<!-- X -->",
        "<script>X</script>",
        "<template><p>X</p></template>",
        "<noscript><p>X</p></noscript>",
        "<dialog>X</dialog>",
        "<textarea>X</textarea>",
        "<iframe>X</iframe>",
        "<svg><desc>X</desc></svg>",
        "<img alt=X><input value=X>",
        "<del>X</del><s>X</s><strike>X</strike>",
        "<p class='a sr-only'>X</p>",
        "<p class=d-none>X</p>",
        "<p class=d-none style='display:nonsense'>X</p>",
        "<style>.a{color:red} .b, .c{display:none}</style><p class=c>X</p>",
        "<style>.c{display:block} .c{display:none}</style><p class=c>X</p>",
        "<style>.c{display:none!important} .d{display:block}</style><p class='c d'>X</p>",
        "<style>@media screen{div #c{visibility:hidden}}</style><div><p id=c>X</p></div>",
        "<style>.c{position:absolute;left:-5000px}</style><p class=c>X</p>",
        "<style>.c{height:0;overflow:hidden}</style><p class=c>X</p>",
        "<style>/* } */ .c{font-size:0}</style><p class=c>X</p>",
        "<style>.c{color:transparent}</style><p class=c>X</p>",
        "<style>aside{display:none}</style><aside>X</aside>",
        "<style>[data-ai]{display:none}</style><p data-ai>X</p>",
        "<p class=sr-only style='display:block'>X</p>",
        "<p hidden=until-found class=sr-only>X</p>",
        "<style>.c{display:none}</style><p hidden id='S:1' class=c>X</p>",
        "<style>.c{visibility:hidden}</style><p class=c style='display:block'>X</p>",
        "<style>.c{display:none!important}</style><p class=c style='display:block'>X</p>",
        "<style>.c{visibility:hidden} .c{display:block}</style><p class=c>X</p>",
        "<style>.c{display:none} .c{opacity:1}</style><p class=c>X</p>",
        "<style>.c{position:fixed;left:-9999px} .d{display:block}</style><p class='c d'>X</p>",
        "<style>.c{font-size:0} .c{display:block}</style><p class=c>X</p>",
        "<style>.a>.b .c{display:none}</style><div class=a><div class=b><div class=b><p class=c>X",
        "<style media='Screen, print'>.c{display:none}</style><p class=c>X</p>",
        "<div role=tabpanel hidden>X</div>",
        "<div popover>X</div>",
        "<style>p ~ p:nth-of-type(2){display:none}</style><p>X</p>",
        "<style>[data-for='bots']{display:none}</style><p data-for=bots>X</p>",
        "<style>div:not(.story){display:none}</style><div>X</div>",
        "<style>.a{.c{display:none}}</style><div class=a><p class=c>X</p></div>",
        "<style>#c{display:none} .c{display:block}</style><p id=c class=c>X</p>",
        "<style>.c{color:#fff;background:#fff}</style><p class=c>X</p>",
        "<style>.c{display:none} .active{display:block}</style><p class=c>X</p>",
        "<style>@media (min-width:1px){.c{display:none}}</style><p class=c>X</p>",
        "<font color=#FFFFFF>X</font>",
        "<div style='background:#fff'><p style='color:white'>X</p></div>",
        "<p>\uDB40\uDC58\u200B</p>"
      })
  void whatNoReaderSeesIsNeverAPassage(String hidden) {
    assertThat(texts(html("<p>" + SEEN + "</p>" + hidden))).containsExactly(SEEN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "display:none",
        "DISPLAY : NONE !important; display:block",
        "display:/**/none",
        "displa\\79 :none",
        "visibility:hidden",
        "opacity:0",
        "font-size:0",
        "font-size:1px",
        "font:0/0 a",
        "font:italic 700 1px/2 a",
        "font-size:0.01rem",
        "opacity:1%",
        "opacity:1e-9",
        "filter:blur(1px) opacity(0)",
        "transform:rotate(1deg) scale(1, 0.001)",
        "scale:0",
        "transform:scale(0);transition:.3s",
        "color:transparent;-webkit-text-stroke-width:0px",
        "color:rgb(0 0 0 / 1%)",
        "color:#00000003",
        "color:hsl(0, 0%, 100%)",
        "color:rgb(100% 100% 100%)",
        "color:rgba(255,255,255,.9)",
        "color:#ffff",
        "-webkit-text-fill-color:transparent",
        "display:none;display:nonsense",
        "opacity:0;opacity:nonsense",
        "display:none;content:\";display:block;\"",
        "position:absolute;left:-9999px",
        "text-indent:-999em",
        "height:0;overflow:hidden",
        "position:absolute;clip:rect(0 0 0 0)",
        "transform:scale(0)",
        "color:transparent",
        "color:rgba(0, 0, 0, 0)",
        "color:#FFF;background:white",
        "text-decoration:line-through"
      })
  void anInlineStyleHidesAllInsideIt(String style) {
    assertThat(texts(html("<p>" + SEEN + "</p><div style='" + style + "'>X<p><b>X</b></p></div>")))
        .containsExactly(SEEN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<div hidden id='S:1'><p>X</p></div>",
        "<div hidden=until-found>X</div>",
        "<style>[hidden]{display:none}</style><div hidden id='S:1'><p>X</p></div>",
        "<style>.c{display:none}</style><p class=c style='display:block'>X</p>",
        "<p class=hidden style='display:block'>X</p>",
        "<style>.c{visibility:hidden;opacity:0} .c.on{visibility:visible;opacity:1}</style><p class=c>X",
        "<p aria-hidden=true>X</p>",
        "<p style='-webkit-text-fill-color:transparent;-webkit-text-stroke-width:1px'>X</p>",
        "<p style='-webkit-text-fill-color:transparent;background:linear-gradient(red,blue) text'>X",
        "<p style='-webkit-text-fill-color:transparent;background-clip:text,border-box'>X</p>",
        "<p style='background-clip:text'><b style='-webkit-text-fill-color:transparent'>X</b></p>",
        "<link rel=stylesheet href=a.css><p style='-webkit-text-fill-color:transparent'>X</p>",
        "<p style='-webkit-text-fill-color:#111;color:#fff'>X</p>",
        "<p style='scale:0;animation:pop 1s forwards'>X</p>",
        "<p style='transform:translateY(20px) scale(0);transition:.3s'>X</p>",
        "<p style='font:400 calc(1rem + 2px * var(--k))/1.4 Arial'>X</p>",
        "<p style='font:large / 2px Arial'>X</p>",
        "<style type=text/x-template>.c{display:none}</style><p class=c>X</p>",
        "<style>.c{content:';display:none;'}</style><p class=c>X</p>",
        "<style>[class^='']{display:none}</style><p class=c>X</p>",
        "<p style='font:700 14px/0 a;transform:scale(0.9)'>X</p>",
        "<p style='font-size:.12rem;color:rgba(0,0,0,.5)'>X</p>",
        "<div style='background:#000'><p style='color:#fff;background:#fff3'>X</p></div>",
        "<p style='display:none;display:-webkit-box'>X</p>",
        "<button aria-controls=a></button><div id=a hidden>X</div>",
        "<button popovertarget=a></button><div id=a popover>X</div>",
        "<style>.c{display:none} input:checked ~ .c{display:block}</style><input><p class=c>X</p>",
        "<style>.c{display:none} @media (max-width:600px){.c{display:block}}</style><p class=c>X",
        "<style>.collapse:not(.show){display:none}</style><p class=collapse>X</p>",
        "<style>.no-js .c{display:none}</style><div class=no-js><p class=c>X</p></div>",
        "<details><p>X</p></details>",
        "<p class='hidden md:block'>X</p>",
        "<div style='font-size:0'><p style='font-size:14px'>X</p></div>",
        "<p style='opacity:0;transform:translateY(20px)'>X</p>",
        "<p style='opacity:0.8;display:none;display:block'>X</p>",
        "<style>.tab{display:none} .tab.open{display:block}</style><p class=tab>X</p>",
        "<style>@media print{.c{display:none}}</style><p class=c>X</p>",
        "<style>@media (max-width:400px){.c{display:none}}</style><p class=c>X</p>",
        "<style>nav .c{display:none} .c:after{display:none}</style><p class=c>X</p>",
        "<style>div > .c{display:none}</style><div><section><p class=c>X</p></section></div>",
        "<link rel=stylesheet href=dark.css><p style='color:white'>X</p>",
        "<style>body{display:none}</style><p>X</p>",
        "<div style='background:#000'><p style='color:white'>X</p></div>"
      })
  void whatAReaderCanSeeIsKept(String shown) {
    assertThat(texts(html("<p>" + SEEN + "</p>" + shown))).containsExactly(SEEN, "X");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".c{position:absolute;left:9999px}",
        ".c{position:fixed;top:200vh}",
        ".c{position:absolute;right:100%}",
        ".c{position:relative;z-index:-1}",
        ".c{margin-top:-9999px}",
        ".c{text-indent:100%;overflow:hidden}",
        ".c{transform:translateX(300vw)}",
        ".c{transform:rotateY(90deg)}",
        ".c{filter:blur(20px)}",
        ".c{clip-path:polygon(0 0,0 0,0 0)}",
        ":root{--d:none} .c{display:var(--d)}",
        ".c{opacity:var(--unset,0)}",
        "body{--a:var(--b);--b:0px} .c{font-size:var(--a)}",
        ":root{--paper:#fff} .c{color:var(--paper)}",
        ":root{--c:oklch(.5 .1 20)} .c{color:var(--c);background:var(--c)}",
        ".c{font-size:calc(1rem - 16px)}",
        ".c{opacity:calc(1 - 1)}",
        ".c{opacity:sin(0)}",
        ".c{position:absolute;left:calc(-1 * 5000px)}",
        ".c{height:min(0px,1em);overflow:hidden}",
        "div:has(> b){display:none}",
        "p:has(+ .c) + div{visibility:hidden}",
        ".c:not(:has(img)){display:none}",
        ".c{display:none} .c:has(img){display:block}",
        ".c:lang(en){display:none}",
        "@media (min-resolution:1dpi){.c{display:none}}",
        ".c{opacity:0;transition:opacity 1s}",
        ".c{opacity:0;animation:none-such 1s}",
        ".c{max-height:0;overflow:hidden;transition:1s}",
        "@keyframes go{from{opacity:1}to{opacity:0}} .c{animation:go 1ms forwards}",
        ".c{background:navy} .c b{color:#000080}",
        ".c{background:#000}",
        ".c{color:#123;background:currentColor}",
        ".c{position:relative;color:#fff}",
        ".c{color:#f2f2f2}",
        ".c{position:absolute;inset-inline-end:200vw}",
        ".c{block-size:2px;overflow:hidden}",
        ".c{padding-left:9999px}",
        ".c{rotate:y 90deg}",
        ".c{letter-spacing:-1em}",
        ".c{filter:opacity(8%)}",
        ".c{font-size:.1vw}",
        ".c{color:oklch(1 0 0)}",
        ".c{color:light-dark(#fff,#000)}",
        ".c{background:linear-gradient(#222,#222);color:#222}",
        "@keyframes go{to{color:transparent}} .c{animation:go 1s forwards}",
        ".c{-webkit-mask-image:linear-gradient(#0000,#0000)}",
        ".c{mask:url(a.svg)}",
        ".c{color:color-mix(in srgb,white 99%,black)}",
        ".c{color:color-mix(in srgb,red,blue);background:purple}",
        ".c{color:color-mix(in oklab,#000 2%,transparent)}",
        ".c{background:color-mix(in srgb,#000,#fff 1%)}",
        ".c{color:rgb(from white r g b)}",
        ".c::first-line{color:#fff}",
        ".c:first-letter{font-size:0}",
        "@property --o{syntax:'<number>';inherits:true;initial-value:0} .c{opacity:var(--o,1)}",
        "@property --i{inherits:false;initial-value:#fff} body{--i:#000} .c{color:var(--i)}",
        "@keyframes go{to{--o:0}} .c{--o:1;opacity:var(--o);animation:go 1s forwards}",
        ".c{font-size:4px}"
      })
  void whatMayBeHiddenIsDoubtful(String rules) {
    assertThat(doubtful(styled(rules))).containsExactly("X");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".c{position:absolute;left:50%;transform:translate(-50%,-50%)}",
        ".c{font-size:clamp(1rem,2vw + 4px,2rem);width:calc(100% - 2*1em);overflow:hidden}",
        ":root{--ink:#111;--paper:#fff} [data-dark]{--ink:#fff;--paper:#111} body{color:var(--ink);background:var(--paper)}",
        "@media (prefers-color-scheme:dark){body{color:#fff} html{background:#000}}",
        ".c{--a:var(--b);--b:var(--a);display:var(--a)}",
        "div:has(img){display:none}",
        ".c:hover{opacity:0;transition:1s}",
        ".c{opacity:0;transition:1s} .c.visible{opacity:1}",
        "@keyframes come{from{opacity:0}to{opacity:1}} .c{animation:come 1s}",
        ".c{background:navy} .c b{color:white}",
        ".c{mask:none} .c::before{mask:url(a.svg)}",
        ".c{color:color-mix(in oklab,#000 60%,transparent);background:color-mix(in srgb,blue 10%,white)}",
        ".c::first-line{font-size:2em;color:navy}",
        "@property --o{inherits:true;initial-value:0} :root{--o:1} .c{opacity:var(--o)}",
        "body{opacity:0;transition:1s}"
      })
  void whatThemesUsuallyDoIsNot(String rules) {
    assertThat(texts(styled(rules))).containsExactly(SEEN, "X");
    assertThat(doubtful(styled(rules))).isEmpty();
  }

  @Test
  void aSheetThatWasNotReadMayHideWhatItCanSingleOut() {
    String page =
        "<link rel=stylesheet href=a.css><main class=story>"
            + Reading.STORY
            + "<p class=c>X<p>It is <b id=n>not</b> safe.";
    assertThat(doubtful(html(page))).containsExactly("X", "It is not safe.");
  }

  @Test
  void oneDoubtfulCellMarksItsRow() {
    String page =
        "<table><tr><th>Ship<th>Seats<tr><td>Tern<td style='opacity:var(--o,0)'>180<tr><td>Auk<td>96";
    assertThat(doubtful(html(page))).containsExactly("Tern 180");
  }

  @Test
  void theMarkSurvivesBeingStored() {
    Document page = styled(".c{opacity:calc(0)}");
    assertThat(doubtful(Json.MAPPER.readValue(Json.MAPPER.writeValueAsBytes(page), Document.class)))
        .containsExactly("X");
  }

  private static Document styled(String rules) {
    return html("<style>" + rules + "</style><p>" + SEEN + "</p><div class=c><b>X</b></div>");
  }

  private static List<String> doubtful(Document page) {
    return page.passages().stream().filter(Passage::doubtful).map(Passage::text).toList();
  }

  @Test
  void aHiddenWordDoesNotSplitItsSentence() {
    assertThat(texts(html("<p>The pump is <span hidden>not</span> safe, at <del>$9</del> $5.")))
        .containsExactly("The pump is safe, at $5.");
  }

  @Test
  void aHiddenHeadingIsNoTitle() {
    assertThat(html("<h1 hidden>X</h1><p>" + SEEN).metadata().title()).isNull();
  }
}
