from ebmsum.documents.corpus_download import CORPUS_URL, download_corpus
from ebmsum.pipeline.job import logged
from ebmsum.pipeline.plan import CORPUS_FOLDER

with logged(snakemake.log):
    download_corpus(snakemake.params.settings["corpus_url"] or CORPUS_URL, CORPUS_FOLDER)
