<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE pmc-articleset SYSTEM "articleset.dtd">
<pmc-articleset>
<article article-type="research-article">
  <front>
    <journal-meta><journal-title-group><journal-title>Invented Journal</journal-title></journal-title-group></journal-meta>
    <article-meta>
      <article-id pub-id-type="pmid">90000001</article-id>
      <article-id pub-id-type="doi">10.5555/one</article-id>
      <title-group><article-title>Velotriptan for <italic>migraine</italic> in M&eacute;nière disease.</article-title></title-group>
      <contrib-group>
        <contrib contrib-type="author"><name><surname>Müller</surname><given-names>A</given-names></name></contrib>
        <contrib contrib-type="author"><name><surname>Roy</surname><given-names>B</given-names></name></contrib>
      </contrib-group>
      <pub-date><year>2019</year></pub-date>
      <abstract abstract-type="teaser"><p>A cure at last.</p></abstract>
      <abstract xml:lang="es"><p>Los ataques de los adultos disminuyeron.</p></abstract>
      <abstract>
        <title>Abstract</title>
        <sec><title>Methods</title><p>We gave 5 µg to 60 adults.</p></sec>
        <sec><title>Results:</title><p>Attacks fell by 40% (p &lt; 0.01), and nausea did not rise.</p></sec>
      </abstract>
    </article-meta>
  </front>
  <body><p>The full text.</p></body>
</article>
<article>
  <front>
    <journal-meta><journal-title>Invented Journal</journal-title></journal-meta>
    <article-meta>
      <article-id pub-id-type="pmid">90000002</article-id>
      <title-group><article-title>A guideline on headache.</article-title></title-group>
      <pub-date><year>2020</year></pub-date>
    </article-meta>
  </front>
</article>
</pmc-articleset>
