# Times ranger: forest.R TABLE.csv THREADS 5-fold|fit TREES REPEATS.
# Prints the seconds of each repeat. Reading the table and a first small fit are not timed.
# Trees are grown to full depth without out-of-bag error, which is ranger's quickest way to the same forest.
library(ranger)

arguments <- commandArgs(trailingOnly = TRUE)
table <- read.csv(arguments[1])
labels <- factor(table$class)
features <- as.matrix(table[names(table) != "class"])
threads <- as.integer(arguments[2])
trees <- as.integer(arguments[4])

fit <- function(rows) {
  ranger(x = features[rows, ], y = labels[rows], num.trees = trees, num.threads = threads,
         oob.error = FALSE, verbose = FALSE)
}

timed <- function() {
  fold <- integer(length(labels))
  fold[order(labels, runif(length(labels)))] <- seq_along(labels) %% 5
  start <- Sys.time()
  if (arguments[3] == "fit") {
    fit(TRUE)
  } else {
    for (held in 0:4) {
      predict(fit(fold != held), features[fold == held, ], num.threads = threads, verbose = FALSE)
    }
  }
  as.numeric(Sys.time() - start, units = "secs")
}

invisible(predict(suppressWarnings(fit(1:50)), features[1:50, ]))
cat("[", paste(replicate(as.integer(arguments[5]), timed()), collapse = ","), "]\n")
