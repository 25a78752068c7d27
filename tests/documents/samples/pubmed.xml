<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE PubmedArticleSet SYSTEM "pubmed.dtd">
<PubmedArticleSet>
<PubmedArticle>
  <MedlineCitation Status="MEDLINE">
    <PMID Version="1">90000001</PMID>
    <Article>
      <Journal>
        <JournalIssue><PubDate><MedlineDate>2019 Nov-Dec</MedlineDate></PubDate></JournalIssue>
        <Title>Invented Journal</Title>
      </Journal>
      <ArticleTitle>Velotriptan for <i>migraine</i> in Ménière disease.</ArticleTitle>
      <Abstract>
        <AbstractText Label="METHODS">We gave 5 µg to 60 adults.</AbstractText>
        <AbstractText Label="RESULTS">Attacks fell by 40% (p &lt; 0.01), and nausea did not rise.</AbstractText>
        <CopyrightInformation>© 2019 Invented Press.</CopyrightInformation>
      </Abstract>
      <AuthorList>
        <Author><LastName>Müller</LastName><ForeName>A</ForeName>
          <AffiliationInfo><Affiliation>Department of Examples.</Affiliation></AffiliationInfo></Author>
        <Author><LastName>Roy</LastName><ForeName>B</ForeName></Author>
      </AuthorList>
      <PublicationTypeList><PublicationType>Randomized Controlled Trial</PublicationType></PublicationTypeList>
    </Article>
    <CommentsCorrectionsList>
      <CommentsCorrections RefType="CommentIn"><RefSource>Invented J. 2020;2:1</RefSource><PMID>90000008</PMID></CommentsCorrections>
      <CommentsCorrections RefType="RetractionIn"><RefSource>Invented J. 2021;3:9.</RefSource><PMID>90000009</PMID></CommentsCorrections>
    </CommentsCorrectionsList>
    <MeshHeadingList><MeshHeading><DescriptorName>Migraine Disorders</DescriptorName><QualifierName>therapy</QualifierName></MeshHeading></MeshHeadingList>
    <OtherAbstract Language="spa"><AbstractText>Los ataques de los adultos disminuyeron.</AbstractText></OtherAbstract>
  </MedlineCitation>
  <PubmedData>
    <ArticleIdList><ArticleId IdType="doi">10.5555/one</ArticleId></ArticleIdList>
  </PubmedData>
</PubmedArticle>
<PubmedArticle>
  <MedlineCitation Status="MEDLINE">
    <PMID Version="1">90000002</PMID>
    <Article>
      <Journal>
        <JournalIssue><PubDate><Year>2020</Year></PubDate></JournalIssue>
        <Title>Invented Journal</Title>
      </Journal>
      <ArticleTitle>A guideline on headache.</ArticleTitle>
    </Article>
  </MedlineCitation>
  <PubmedData>
    <ReferenceList><Reference><ArticleIdList><ArticleId IdType="doi">10.5555/other</ArticleId></ArticleIdList></Reference></ReferenceList>
  </PubmedData>
</PubmedArticle>
</PubmedArticleSet>
