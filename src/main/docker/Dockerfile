FROM eclipse-temurin:17-jdk AS build
WORKDIR /build
COPY . .
RUN ./mvnw --batch-mode --no-transfer-progress -Dmaven.test.skip=true package && rm target/quarkus-app/postgres.jar

FROM eclipse-temurin:17-jre
COPY --from=build /build/target/quarkus-app /opt/faanbook/app
COPY --chmod=755 faanbook /opt/faanbook/
RUN install -d -o nobody -m 700 /backups
ENV PATH=/opt/faanbook:$PATH FAANBOOK_BACKUP_DIR=/backups
# "faanbook backup" writes to the working folder.
WORKDIR /backups
USER nobody
EXPOSE 8080
ENTRYPOINT ["faanbook"]
