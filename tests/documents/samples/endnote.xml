<?xml version="1.0" encoding="UTF-8"?>
<xml><records>
<record>
  <contributors><authors><author>Müller, A</author><author>Roy, B</author></authors></contributors>
  <titles><title><style>Velotriptan for migraine in Ménière disease.</style></title>
    <secondary-title>Invented Journal</secondary-title></titles>
  <dates><year>2019</year></dates>
  <accession-num>90000001</accession-num>
  <abstract>METHODS: We gave 5 µg to 60 adults.&#13;RESULTS: Attacks fell by 40% (p &lt; 0.01), and nausea did not rise.</abstract>
  <electronic-resource-num>10.5555/one</electronic-resource-num>
</record>
<record>
  <titles><title>A guideline on headache.</title><secondary-title>Invented Journal</secondary-title></titles>
  <dates><year>2020</year></dates>
  <accession-num>90000002</accession-num>
</record>
</records></xml>
